"""How each person has done at the puzzles that are made from their own decisions."""

from django.db import models


class PuzzleResult(models.Model):
    """A decision that its player has tried again. It goes with its review, and outlives a new verdict."""

    class State(models.TextChoices):
        TRIED = "tried"
        SHOWN = "shown", "Saw the answer"
        SOLVED = "solved"

    review = models.ForeignKey("tables.Review", models.CASCADE, related_name="puzzles", db_index=False)
    action = models.PositiveIntegerField(help_text="Its index in the record's actions.")
    state = models.CharField(max_length=6, choices=State, default=State.TRIED)
    misses = models.PositiveIntegerField(
        default=0, help_text="Poor answers and looks at the best, until solved."
    )
    tried_at = models.DateTimeField(help_text="The last time.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["review", "action"], name="each_puzzle_once")]

    def __str__(self) -> str:
        return f"puzzle {self.action} of review {self.review_id}"
