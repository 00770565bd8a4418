"""A Django app whose tools use the ORM. Run: pip install django && python -m examples.django_orders"""
