"""The routes of accounts, credits and friends."""

from django.conf import settings
from django.contrib.auth import views as auth
from django.urls import path

from accounts.forms import LoginForm, NewPasswordForm
from accounts.views import account, avatar, credits, friends
from accounts.views.password_reset import PasswordResetView

urlpatterns = [
    path("", account.account, name="account"),
    path("avatar/", avatar.pick, name="pick_avatar"),
    path("sign-up/", account.sign_up, name="sign_up"),
    path(
        "log-in/",
        auth.LoginView.as_view(template_name="accounts/log_in.html", form_class=LoginForm),
        name="login",
    ),
    path("log-out/", account.LogoutView.as_view(), name="logout"),
    path("password/", account.ChangePasswordView.as_view(), name="password_change"),
    path(
        "password/changed/",
        auth.PasswordChangeDoneView.as_view(template_name="accounts/password_changed.html"),
        name="password_change_done",
    ),
    path("reset/", PasswordResetView.as_view(), name="password_reset"),
    path(
        "reset/sent/",
        auth.PasswordResetDoneView.as_view(
            template_name="accounts/reset_sent.html",
            extra_context={"is_printed": ".console." in settings.EMAIL_BACKEND},
        ),
        name="password_reset_done",
    ),
    path(
        "reset/<uidb64>/<token>/",
        auth.PasswordResetConfirmView.as_view(
            template_name="accounts/reset_choose.html", form_class=NewPasswordForm
        ),
        name="password_reset_confirm",
    ),
    path(
        "reset/done/",
        auth.PasswordResetCompleteView.as_view(template_name="accounts/password_changed.html"),
        name="password_reset_complete",
    ),
    path("friends/", friends.friends, name="friends"),
    path("friends/add/", friends.add, name="add_friend"),
    path("friends/requests/<int:up_to>/dismiss/", friends.dismiss, name="dismiss_requests"),
    path("friends/<int:user_id>/note/", friends.note, name="write_note"),
    path("friends/<int:user_id>/<slug:verb>/", friends.change, name="change_friend"),
    path("credits/", credits.credits, name="credits"),
    path("credits/top-up/", credits.top_up, name="top_up"),
]
