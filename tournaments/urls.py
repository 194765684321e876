"""The routes of the tournament pages."""

from django.urls import path

from tournaments.models import Tournament
from tournaments.views import (
    at_table,
    console,
    deal,
    downloads,
    editing,
    event,
    listing,
    notices,
    player_requests,
    rematch,
)

urlpatterns = [
    path("", listing.tournaments, name="tournaments"),
    path("join/<int:standing_id>/", listing.join, name="tournament_join"),
    path("new/event/", editing.create, {"kind": Tournament.Kind.SCHEDULED}, name="new_tournament"),
    path("new/sit-and-go/", editing.create, {"kind": Tournament.Kind.SIT_AND_GO}, name="new_sit_and_go"),
    path("notices/<int:notice_id>/dismiss/", notices.dismiss, name="tournament_dismiss_notice"),
    path("<slug:code>/", event.event, name="tournament"),
    path("<slug:code>/unregister/", event.unregister, name="tournament_unregister"),
    path("<slug:code>/re-enter/", event.re_enter, name="tournament_re_enter"),
    path("<slug:code>/stay-out/", player_requests.stay_out, name="tournament_stay_out"),
    path("<slug:code>/rebuy/", player_requests.rebuy, name="tournament_rebuy"),
    path("<slug:code>/add-on/", player_requests.add_on, name="tournament_add_on"),
    path("<slug:code>/take-back/", player_requests.take_back, name="tournament_take_back"),
    path("<slug:code>/deal/", deal.propose, name="tournament_deal"),
    path("<slug:code>/deal/<int:deal_id>/", player_requests.answer_deal, name="tournament_answer_deal"),
    path("<slug:code>/prompts/", at_table.prompts, name="tournament_prompts"),
    path("<slug:code>/standing/", at_table.standing, name="tournament_standing"),
    path("<slug:code>/moments/", at_table.moments, name="tournament_moments"),
    path("<slug:code>/rematch/", rematch.rematch, name="tournament_rematch"),
    path("<slug:code>/clock/", event.clock, name="tournament_clock"),
    path("<slug:code>/log/", event.log, name="tournament_log"),
    path("<slug:code>/games/<slug:key>/", event.game, name="tournament_game"),
    path("<slug:code>/calendar.ics", downloads.calendar, name="tournament_calendar"),
    path("<slug:code>/levels.csv", downloads.levels, name="tournament_levels"),
    path("<slug:code>/results.csv", downloads.results, name="tournament_results"),
    path("<slug:code>/edit/", editing.edit, name="tournament_edit"),
    path("<slug:code>/copy/", editing.copy, name="tournament_copy"),
    path("<slug:code>/console/", console.console, name="tournament_console"),
    path("<slug:code>/console/<slug:name>/", console.take_step, name="tournament_step"),
]
