"""The words of the home screen, and of replies."""

from delvebot import Catalog

_ = Catalog("delvebot_web").gettext

WORDS = {
    "aboutCommunity": _(
        "New games, the daily and the leaderboards are for the chat that you pick."
    ),
    "aboutSigningOut": _(
        "Every browser will need a new link: send “web” to the bot in the chat. Your games stay."
    ),
    "account": _("Language and signing out"),
    "clearedPlace": _("Cleared"),
    "community": _("Playing in"),
    "copied": _("Copied ✓"),
    "copy": _("Copy to share"),
    "language": _("Your language"),
    "lockedPlace": _("Locked"),
    "moreToPlay": _("More to do"),
    "newGame": _("New game"),
    "nextPlace": _("Up next"),
    "otherTables": _("Other tables here"),
    "pastGames": _("Past games"),
    "prizesHeld": _("You now have"),
    "prizesToWin": _("Reward for winning"),
    "prizesWon": _("Won here"),
    "saveFile": _("Save the file"),
    "share": _("Share…"),
    "signOut": _("Sign out"),
    "signOutEverywhere": _("Sign out everywhere"),
    "yourTables": _("Your tables"),
}
