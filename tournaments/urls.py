from django.urls import path

from tournaments.views import at_table

urlpatterns = [
    path("", at_table.standing, name="tournaments"),
    path("<slug:code>/re-enter/", at_table.standing, name="tournament_re_enter"),
    path("<slug:code>/", at_table.standing, name="tournament"),
    path("<slug:code>/standing/", at_table.standing, name="tournament_standing"),
]
