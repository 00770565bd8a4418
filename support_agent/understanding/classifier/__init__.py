"""The intent classifier."""

from support_agent.understanding.classifier.learner import Classifier, Match

__all__ = ["Classifier", "Match"]
