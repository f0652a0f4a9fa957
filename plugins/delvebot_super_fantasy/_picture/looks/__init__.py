"""How each kind of place is drawn.

Whatever blocks the way is inked, casts a shadow and fills its square. Litter is small, pale and
has no ink. A floor stays light enough for hatching to show on it, even asleep.
"""

from delvebot_super_fantasy._content.mission import Look
from delvebot_super_fantasy._picture.looks import (
    cellar,
    chasm,
    cistern,
    crypt,
    den,
    grotto,
    hall,
    vault,
)

STYLES = {
    Look.CELLAR: cellar.STYLE,
    Look.HALL: hall.STYLE,
    Look.CHASM: chasm.STYLE,
    Look.DEN: den.STYLE,
    Look.VAULT: vault.STYLE,
    Look.CISTERN: cistern.STYLE,
    Look.GROTTO: grotto.STYLE,
    Look.CRYPT: crypt.STYLE,
}
