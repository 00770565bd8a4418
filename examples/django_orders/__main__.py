"""A throwaway project around the app: settings, two users, three orders and a conversation through the view."""

import secrets

import django
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.test import Client

settings.configure(
    SECRET_KEY=secrets.token_hex(),
    ALLOWED_HOSTS=["testserver"],
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}},
    DEFAULT_AUTO_FIELD="django.db.models.BigAutoField",
    INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "django.contrib.sessions", __package__],
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
    ],
    ROOT_URLCONF=f"{__package__}.views",
    SUPPORT_STORE="memory",
)
django.setup()
call_command("migrate", run_syncdb=True, verbosity=0)

sam, kim = (get_user_model().objects.create_user(name) for name in ("sam", "kim"))
sam.order_set.create(reference="ORD-501", item="Kettle", total="39.00")
sam.order_set.create(reference="ORD-502", item="Toaster", total="45.50", status="shipped")
kim.order_set.create(reference="ORD-777", item="Blender", total="80.00")

browser = Client()
browser.force_login(sam)
for message in ["Has my toaster shipped?", "Please cancel the kettle", "yes", "Cancel ORD-777"]:
    print(f"> {message}\n{browser.post('/chat/', {'message': message}).json()['reply']}\n")
for user in (sam, kim):
    print(f"{user}:", *(f"{order.reference} {order.status}" for order in user.order_set.all()))
