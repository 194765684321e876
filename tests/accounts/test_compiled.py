"""A compiled query gives what the ORM gives."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission
from django.db.models import Count

from accounts import clock
from accounts.models import User
from accounts.plumbing.compiled import compiled, compiled_subquery
from tables.models import Seat, Table
from tests.support.vocabulary import known

pytestmark = pytest.mark.both


def test_models_come_with_their_relations_annotations_and_converted_values(felt):
    def seats(ids, name, since):
        found = Seat.objects.filter(table__in=ids, seen_at__gt=since).exclude(user__name=name)
        return found.select_related("table").annotate(played=Count("hands")).order_by("pk")

    def told(rows):
        return [(it.pk, it.seen_at, it.is_away, it.played, it.table.forced_bets) for it in rows]

    one, other, rows = felt("Ada", "Ben").id, felt("Cy", "Ada").id, compiled(seats)
    before, after = clock.now() - timedelta(hours=1), clock.now() + timedelta(hours=1)
    for arguments, count in [
        (([one], "Ada", before), 1),
        (({one, other}, "100%s'", before), 4),
        (([], "", before), 0),
        (([one], "", after), 0),
    ]:
        assert told(rows(*arguments)) == told(seats(*arguments)) and len(rows(*arguments)) == count


def test_values_come_in_each_of_their_shapes(db):
    ada = known("Ada")
    for shape in (
        lambda rows: rows.values("name", "is_staff"),
        lambda rows: rows.values_list("is_staff", "name"),
        lambda rows: rows.values_list("name", flat=True),
    ):
        build = lambda pk, shape=shape: shape(User.objects.filter(pk=pk))  # noqa: E731
        assert compiled(build)(ada.pk) == list(build(ada.pk)) != []


def test_each_user_sees_their_own_and_staff_what_their_permissions_allow(felt):
    visible, table = compiled(lambda user: Table.objects.visible_to(user)), felt("Ada").table
    User.objects.filter(pk=known("Sue").pk).update(is_staff=True)
    known("Sue").user_permissions.add(Permission.objects.get(codename="view_user"))
    assert [visible(known(name)) for name in ("Sue", "Zed", "Ada", "Zed")] == [[table], [], [table], []]


@pytest.mark.parametrize(
    ("build", "argument", "reason"),
    [
        (lambda pk: Seat.objects.filter(pk=pk, seen_at__gt=clock.now()), 1, "reads the clock"),
        (lambda pk: Seat.objects.filter(pk=pk, seen_at__date=clock.now().date()), 1, "reads the clock"),
        (lambda name: User.objects.filter(name__contains=name), "Ada", "as it is"),
        (lambda pk: User.objects.filter(pk=pk - 1), 1, "as it is"),
        (lambda pk: User.objects.filter(pk=pk).prefetch_related("memberships"), 1, "prefetch"),
    ],
)
def test_a_query_that_would_give_other_rows_than_the_orm_is_refused(db, build, argument, reason):
    with pytest.raises(ValueError, match=reason):
        compiled(build)(argument)


def test_a_subquery_takes_each_id_and_may_not_read_the_clock(felt):
    tables_of = compiled_subquery(lambda pk: Seat.objects.filter(user=pk).values("table"))
    for name, table in [(name, felt(name).table) for name in ("Ada", "Ben")]:
        assert list(Table.objects.filter(pk__in=tables_of(known(name).pk))) == [table]
    with pytest.raises(ValueError, match="reads the clock"):
        compiled_subquery(lambda pk: Seat.objects.filter(user=pk, seen_at__gt=clock.now()))(1)
