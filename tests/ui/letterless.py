import re


class Letterless:
    """A language with no Latin letters, so that any word that escaped translation stands out."""

    def gettext(self, message):
        return re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "字", message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, n):
        return self.gettext(plural)

    def npgettext(self, context, singular, plural, n):
        return self.gettext(plural)
