from uuid import uuid4

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, JsonResponse
from django.urls import path
from django.views.decorators.http import require_POST

from .support import agent


@require_POST
@login_required
def chat(request: HttpRequest) -> JsonResponse:
    thread = request.session.setdefault("support_thread", uuid4().hex)
    conversation = agent.start(request.user.pk, id=thread)
    turn = agent.respond(conversation.id, request.POST.get("message", ""), customer_id=request.user.pk)
    return JsonResponse(turn.model_dump(include={"state", "reply", "citations"}))  # the rest is for operators


urlpatterns = [path("chat/", chat)]
