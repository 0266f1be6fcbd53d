# A web server, a worker for each queue, PostgreSQL and Redis. docs/guides/deployment.md says how to write .env and start it.
name: topcut

x-topcut: &topcut
  build: .
  init: true
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    DATABASE_URL: postgres://topcut@database/topcut
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    REDIS_URL: redis://cache:6379/0
    TOPCUT_SECRET_KEY: ${TOPCUT_SECRET_KEY:?set it in .env}
    TOPCUT_URL: ${TOPCUT_URL:-}
    TOPCUT_HOSTS: ${TOPCUT_HOSTS:-}
    TOPCUT_DECK_HOSTS: ${TOPCUT_DECK_HOSTS:-}
    TOPCUT_WEBHOOK_HOSTS: ${TOPCUT_WEBHOOK_HOSTS:-}
    EMAIL_URL: ${EMAIL_URL:-}
    TOPCUT_EMAIL_FROM: ${TOPCUT_EMAIL_FROM:-}
  depends_on:
    migrate: {condition: service_completed_successfully}

services:
  # The one step that migrates. Its data folder is kept, since it backs up there first.
  migrate:
    <<: *topcut
    command: topcut migrate
    restart: "no"
    volumes: ["backups:/data"]
    healthcheck: {disable: true}
    depends_on:
      database: {condition: service_healthy}
      cache: {condition: service_healthy}

  web:
    <<: *topcut
    command: >-
      granian topcut.wsgi:application --interface=wsgi --no-ws --host=0.0.0.0 --port=8000
      --workers=${WEB_PROCESSES:-2} --blocking-threads=3 --backlog=4096 --backpressure=4096
      --respawn-failed-workers --workers-kill-timeout=5
    # For a proxy on this machine. Docker's published ports get past most firewalls.
    ports: ["127.0.0.1:8000:8000"]
    ulimits: {nofile: 10240}
    healthcheck: {test: [CMD, python, /opt/topcut/healthy.py, --port=8000], start_period: 1m}

  verify:
    <<: *topcut
    command: celery --app=topcut.celery worker --pool=solo --without-gossip --without-mingle --queues=verify
    healthcheck: {test: [CMD, python, /opt/topcut/healthy.py, --queue=verify], start_period: 1m}

  count:
    <<: *topcut
    command: celery --app=topcut.celery worker --pool=solo --without-gossip --without-mingle --queues=count
    healthcheck: {test: [CMD, python, /opt/topcut/healthy.py, --queue=count], start_period: 1m}

  send:
    <<: *topcut
    command: celery --app=topcut.celery worker --pool=solo --without-gossip --without-mingle --queues=send
    healthcheck: {test: [CMD, python, /opt/topcut/healthy.py, --queue=send], start_period: 1m}

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: topcut
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    # Over TCP, since the image's first start answers on its socket alone and then restarts.
    healthcheck: {test: [CMD, pg_isready, --host=127.0.0.1, --username=topcut], interval: 5s, start_period: 1m}

  # It holds nothing that the database does not, so it saves nothing.
  cache:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, "", --maxmemory, 256mb, --maxmemory-policy, volatile-lru]
    healthcheck: {test: [CMD, redis-cli, ping], interval: 5s}

volumes:
  backups:
  database:
