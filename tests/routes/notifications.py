from tests.routes.events import EVENT
from tournaments.notifications.models import Post, Webhook

OPEN = set()
CLOSED = {EVENT + route for route in ("notifications/", "notifications/post/", "notifications/remove/", "messages/")}

QUERIES = {EVENT + "messages/": ["", "for=text"]}


def furnish(scene):
    webhook = Webhook.objects.create(event=scene.floor.event, address="http://127.0.0.1/api/webhooks/1/one-token")
    Post.objects.create(webhook=webhook, kind="other", title="Test message", status="sent")
    return {}


def change_secrets(scene):
    Webhook.objects.update(address="http://127.0.0.1/api/webhooks/2/another-token", stopped="It is deleted.")
    Post.objects.update(remark="Another remark")
