"""The routes of the coach's reviews."""

from django.urls import path

from tables.coach import views

urlpatterns = [
    path("hands/reviews/", views.of_hands, name="review_hands"),
    path("hands/<int:hand_id>/review/", views.of_hand, name="review_hand"),
]
