"""Cryptography for desktop Python, from the `online` extra. The page has its own library."""

import json

import nostr_sdk
from nostr_sdk import Keys, NostrSdkError, PublicKey, SecretKey


class SdkCryptography:
    def new_secret(self) -> str:
        return str(SecretKey.generate().to_hex())

    def public_key(self, secret: str) -> str:
        return str(Keys.parse(secret).public_key().to_hex())

    def sign(self, unsigned: str, secret: str) -> str:
        fields = {**json.loads(unsigned), "pubkey": self.public_key(secret)}
        event = nostr_sdk.UnsignedEvent.from_json(json.dumps(fields))
        return str(Keys.parse(secret).sign_event(event).as_json())

    def verify(self, event: str) -> bool:
        try:
            return bool(nostr_sdk.Event.from_json(event).verify())
        except NostrSdkError:
            return False

    def encrypt(self, text: str, secret: str, peer: str) -> str:
        try:
            keys = SecretKey.parse(secret), PublicKey.parse(peer)
            return str(nostr_sdk.nip44_encrypt(*keys, text, nostr_sdk.Nip44Version.V2))
        except NostrSdkError as error:
            raise ValueError(str(error)) from error

    def decrypt(self, content: str, secret: str, peer: str) -> str | None:
        try:
            keys = SecretKey.parse(secret), PublicKey.parse(peer)
            return str(nostr_sdk.nip44_decrypt(*keys, content))
        except NostrSdkError:
            return None
