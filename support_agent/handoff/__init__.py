"""Delivering tickets to people."""

from support_agent.core.records import Notice
from support_agent.handoff.callback import Callback
from support_agent.handoff.destination import Destination, Undelivered
from support_agent.handoff.hours import OpeningHours
from support_agent.handoff.mail import Email
from support_agent.handoff.slack import Slack
from support_agent.handoff.webhook import Webhook

__all__ = ["Callback", "Destination", "Email", "Notice", "OpeningHours", "Slack", "Undelivered", "Webhook"]
