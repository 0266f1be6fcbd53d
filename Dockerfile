# The image of every Topcut service in compose.yaml. By itself, it runs a whole site on SQLite.
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/topcut && /opt/topcut/bin/pip install --no-cache-dir /source

FROM python:3.11-slim
RUN useradd --uid 10001 --create-home topcut && install --directory --owner=topcut --mode=700 /data
COPY --from=build /opt/topcut /opt/topcut
COPY deploy/healthy.py /opt/topcut/healthy.py
ENV PATH=/opt/topcut/bin:$PATH TOPCUT_DATA=/data PYTHONUNBUFFERED=1
USER topcut
WORKDIR /home/topcut
EXPOSE 8000
HEALTHCHECK --start-period=2m CMD ["python", "/opt/topcut/healthy.py", "--port=8000"]
CMD ["topcut", "serve", "--host=0.0.0.0", "--port=8000"]
