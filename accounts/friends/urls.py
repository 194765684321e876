from django.urls import path

from accounts.friends import views

urlpatterns = [
    path("", views.friends, name="friends"),
    path("add/", views.add, name="add_friend"),
    path("requests/<int:up_to>/dismiss/", views.dismiss, name="dismiss_requests"),
    path("<int:user_id>/<slug:verb>/", views.change, name="change_friend"),
]
