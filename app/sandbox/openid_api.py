"""A stand-in OpenID provider: discovery, keys, and the code flow with PKCE. It can also lie."""

import secrets
import time
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

from authlib.oauth2.rfc7636 import create_s256_code_challenge
from flask import Flask, abort, redirect, request
from flask.typing import ResponseReturnValue
from joserfc import jwt
from joserfc.jwk import KeySet, RSAKey

CLIENT_ID = "kinward.apps.example"


def new_key() -> RSAKey:
    return RSAKey.generate_key(2048, {"use": "sig"}, auto_kid=True)


@dataclass
class Provider:
    url: str = ""
    secret: str = field(default_factory=secrets.token_hex)
    key: RSAKey = field(default_factory=new_key)
    claims: dict[str, Any] = field(default_factory=dict)
    """Whoever signs in next: `sub` and `email`, and any claim to get wrong."""
    asked: dict[str, dict[str, str]] = field(default_factory=dict)
    """The request behind each code that has not been used."""

    def sign(self, claims: dict[str, Any]) -> str | None:
        return jwt.encode({"alg": "RS256", "kid": self.key.kid}, claims, self.key)


def create_api(provider: Provider) -> Flask:
    api = Flask(__name__)

    @api.get("/.well-known/openid-configuration")
    def discovery() -> dict[str, Any]:
        return {
            "issuer": provider.url,
            "authorization_endpoint": f"{provider.url}/authorize",
            "token_endpoint": f"{provider.url}/token",
            "jwks_uri": f"{provider.url}/keys",
            "response_types_supported": ["code"],
            "subject_types_supported": ["public"],
            "id_token_signing_alg_values_supported": ["RS256"],
            "code_challenge_methods_supported": ["S256"],
        }

    @api.get("/keys")
    def keys() -> dict[str, Any]:
        return dict(KeySet([provider.key]).as_dict(private=False))

    @api.get("/authorize")
    def authorize() -> ResponseReturnValue:
        asked, code = request.args.to_dict(), secrets.token_hex()
        expected = {
            "client_id": CLIENT_ID,
            "response_type": "code",
            "code_challenge_method": "S256",
        }
        if not expected.items() <= asked.items():
            abort(400)
        provider.asked[code] = asked
        query = urlencode({"code": code, "state": asked["state"]})
        return redirect(f"{asked['redirect_uri']}?{query}")

    @api.post("/token")
    def token() -> ResponseReturnValue:
        client, form, now = request.authorization, request.form, int(time.time())
        if client is None or (client.username, client.password) != (CLIENT_ID, provider.secret):
            return {"error": "invalid_client"}, 401
        asked = provider.asked.pop(form["code"], {})
        proof = (create_s256_code_challenge(form["code_verifier"]), form["redirect_uri"])
        if proof != (asked.get("code_challenge"), asked.get("redirect_uri")):
            return {"error": "invalid_grant"}, 400
        honest = {"iss": provider.url, "aud": CLIENT_ID, "iat": now, "exp": now + 3600}
        signed = provider.sign(
            honest | {"nonce": asked["nonce"], "email_verified": True} | provider.claims
        )
        answer = {"access_token": secrets.token_hex(), "token_type": "Bearer", "expires_in": 3599}
        return answer | ({"id_token": signed} if signed else {})

    return api
