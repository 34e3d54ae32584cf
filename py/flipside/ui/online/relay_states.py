"""How the relays are doing, with each failure worded by its cause."""

from flipside.core.language import N_, _, pgettext
from flipside.markup import Child, Node, h
from flipside.relays.condition import Condition, RelayState
from flipside.relays.pool import RelayPool
from flipside.ui.kit.icons import icon
from flipside.ui.kit.widgets import button
from flipside.ui.online.device import OnlineDevice
from flipside.ui.shell.dialog import Dialog

OF_ONE_RELAY = {
    Condition.WORKING: N_("It works."),
    Condition.SLOWED: N_("It asks for a pause between moves."),
    Condition.CONNECTING: N_("Connecting…"),
    Condition.WRONG_CLOCK: N_("It refuses this device’s date and time."),
    Condition.BANNED: N_("It has blocked this network for now."),
    Condition.RESTRICTED: N_("It wants payment, a sign-in or proof of work."),
    Condition.FORGETFUL: N_("It does not keep what it is sent."),
    Condition.REFUSING: N_("It refuses what it is sent."),
    Condition.UNREACHABLE: N_("It does not answer."),
}
OF_THE_BEST_RELAY = {
    Condition.SLOWED: N_("The relays ask for pauses, so moves take longer to send."),
    Condition.WRONG_CLOCK: N_("This device’s clock is wrong. Set its date and time to go on."),
    Condition.BANNED: N_("The relays have blocked this network for now."),
    Condition.RESTRICTED: N_("The relays now want payment, a sign-in or proof of work."),
    Condition.FORGETFUL: N_("The relays do not keep what they are sent."),
    Condition.REFUSING: N_("The relays refuse what they are sent."),
    Condition.UNREACHABLE: N_("No relay answers."),
}


def trouble_words(pool: RelayPool, device: OnlineDevice) -> str:
    """Nothing, while one relay works or may yet."""
    if not pool.states:
        return _("This site no longer has relays, so the game cannot go on online.")
    if pool.condition is Condition.UNREACHABLE and not device.has_network:
        return _("This device is offline.")
    return _(OF_THE_BEST_RELAY[pool.condition]) if pool.condition in OF_THE_BEST_RELAY else ""


def silence_words(pool: RelayPool) -> str:
    return _("No relay answers") if pool.condition > Condition.CONNECTING else _("Connecting…")


class RelaysDialog(Dialog):
    is_modal = False

    def __init__(self, pool: RelayPool) -> None:
        self._pool = pool

    @property
    def title(self) -> str:
        return pgettext("servers", "Relays")

    def draw(self) -> Child:
        return h(
            "div.stack",
            h("p", _("Relays pass moves on. One that works for everyone is enough.")),
            h("ul.relay-states", map(_draw_state, self._pool.states)),
            button(_("Try again"), self._pool.try_again, glyph="again"),
        )


def _draw_state(state: RelayState) -> Node:
    is_well = state.condition is Condition.WORKING
    is_trying = state.condition in (Condition.SLOWED, Condition.CONNECTING)
    return h(
        "li",
        icon("check" if is_well else "again" if is_trying else "close"),
        h(
            "span",
            h("b", state.url.partition("://")[2], translate="no"),
            h("span", _(OF_ONE_RELAY[state.condition])),
            state.detail and not is_well and h("small", h("bdi", state.detail)),
        ),
        key=state.url,
        classes=[is_well and "good"],
    )
