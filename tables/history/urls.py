"""The routes of hands, share links, statistics and leaderboards."""

from django.urls import path, re_path

from tables.history.exports import Format
from tables.history.views import hand, hands, picture, proof, statistics

_PHH, _TEXT = {"form": Format.PHH}, {"form": Format.POKERSTARS}

urlpatterns = [
    path("hands/", hands.hands, name="hands"),
    path("hands/export.phhs", hands.export, _PHH, name="hands_phh"),
    path("hands/export.txt", hands.export, _TEXT, name="hands_text"),
    path("hands/<int:hand_id>/", hand.hand, name="hand"),
    path("hands/<int:hand_id>/export.phh", hand.export, _PHH, name="hand_phh"),
    path("hands/<int:hand_id>/export.txt", hand.export, _TEXT, name="hand_text"),
    path("hands/<int:hand_id>/proof.json", proof.of_hand, name="hand_proof"),
    path("hands/<int:hand_id>/share/", hand.share, name="share_hand"),
    # A link in a message often takes the sentence's full stop or bracket with it.
    re_path(r"^hands/shared/(?P<token>[\w-]+)/[.,;:!?)\]>]*$", hand.shared, name="shared_hand"),
    path("hands/shared/<slug:token>/export.phh", hand.export_shared, _PHH, name="shared_phh"),
    path("hands/shared/<slug:token>/export.txt", hand.export_shared, _TEXT, name="shared_text"),
    path("hands/shared/<slug:token>/preview.png", picture.of_shared, name="shared_picture"),
    path("hands/shared/<slug:token>/proof.json", proof.of_shared, name="shared_proof"),
    path("t/<slug:code>/hands/<int:number>/proof.json", proof.of_number, name="table_proof"),
    path("t/<slug:code>/previous/", hand.previous, name="previous_hand"),
    path("profile/", statistics.profile, name="profile"),
    path("leaderboards/", statistics.leaderboards, name="leaderboards"),
]
