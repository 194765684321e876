from django import template

register = template.Library()


@register.filter
def chips(amount: int) -> str:
    return f"{amount:,}"


@register.filter
def signed(amount: int) -> str:
    return f"{amount:+,}".replace("-", "−") if amount else "0"
