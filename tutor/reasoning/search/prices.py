"""What steps cost. The search, the trimmer and the tuner all minimise the sum of these prices, which is effort."""

from tutor.native.jit import helper
from tutor.reasoning.search.ways import charge_stranding
from tutor.reasoning.state.steps import HOMES, ORACLE
from tutor.reasoning.state.view import View

PIECE_PRICE = 4
# So high that any proof without an oracle step is preferred.
ORACLE_PRICE = 1 << 32
# The tuner averages over boards, so there it is just high enough never to be the easy way out.
TUNED_ORACLE_PRICE = 20_000


@helper
def listing_price(view: View) -> int:
    """What a step by ways costs, beside the price of its dearest rule."""
    return view.subject_count - 1 + view.way_count + charge_stranding(view) + PIECE_PRICE * (view.look == HOMES)


@helper
def supposition_price(already_open: int) -> int:
    return 1 + already_open


@helper
def statement_price(look: int) -> int:
    return ORACLE_PRICE if look == ORACLE else 1


def without_oracle(price: int) -> int:
    return price % ORACLE_PRICE


def for_tuning(price: int) -> int:
    return without_oracle(price) + TUNED_ORACLE_PRICE * (price // ORACLE_PRICE)
