"""The routes of a seat's card."""

from django.urls import path

from tables.seat_cards import views

urlpatterns = [
    path("", views.card, name="seat_card"),
    path("act/", views.act, name="seat_card_act"),
]
