"""The payments page, and its statement."""

import secrets
from typing import Any

from flask import Blueprint, abort, g, render_template
from werkzeug.wrappers import Response

from app.pages import spreadsheets
from app.pages.money.rows import bill_name, funding_rows, payment_rows
from app.pages.session import Sessions
from app.pages.spreadsheets import Money, Sheet
from app.pages.words import Names
from app.wiring import Kinward
from care.records.payment import paid
from care.records.stay import Stay
from policy.bills import Debt
from policy.funds import free_funds
from policy.mandates import declined, of_power
from policy.masking import masked
from policy.payments import (
    Demand,
    account_of,
    authority_left,
    counted,
    owed,
    payers,
    terms_of,
    totals,
)

_PAYMENTS = (
    *("When", "Payee", "Account", "Bill", "State", "Amount", "Paid", "In flight"),
    *("Basis", "Authority", "Why", "Transfer reference", "Our reference"),
)


def _mandates(kinward: Kinward, names: Names) -> list[dict[str, Any]]:
    state, now = names.state, kinward.engine.clock()
    return [
        {
            "it": mandate,
            "left": authority_left(mandate, counted(state)),
            "payees": [
                (payee.name, masked(account))
                for payee in terms_of(mandate).payees
                if (account := account_of(state, payee.destination))
            ],
        }
        for mandate in of_power(state, "payment")
        if mandate.good(state, now)
    ]


def _bills(names: Names) -> list[dict[str, Any]]:
    state = names.state
    return [
        {
            "demand": demand,
            "name": bill_name(debt),
            "paid": paid(state, demand.id),
            "owed": owed(demand, counted(state)),
        }
        for demand in state.all(Demand)
        if (debt := state.get(Debt, demand.id))
    ]


def add_to(routes: Blueprint, kinward: Kinward, sessions: Sessions) -> None:
    def enter(chain: str) -> tuple[Names, str | None]:
        rights, names = sessions.within(chain, "follows"), Names.of(kinward, chain)
        if names.household is None:
            abort(404, "There is no such household.")
        return names, rights.by

    @routes.get("")
    def page(chain: str) -> str:
        names, me = enter(chain)
        state, family = names.state, payers(names.people)
        stays = (stay for stay in state.all(Stay) if stay.ongoing)
        return render_template(
            "money.html",
            household=names.household,
            names=names,
            family=family,
            me=me,
            is_relative=me in [person.id for person in family],
            is_payer=bool(family) and me == family[0].id,
            totals=totals(state),
            mandates=_mandates(kinward, names),
            stays=[(stay, declined(state, "payment", stay.id)) for stay in stays],
            bills=_bills(names),
            payments=list(payment_rows(kinward, chain, names))[::-1],
            fundings=list(funding_rows(kinward, chain, names))[::-1],
            funds=free_funds(state, counted(state)),
            payouts=kinward.engine.service.current().payouts,
            reference=secrets.token_hex(8),
        )

    @routes.get("/statement")
    def statement(chain: str) -> Response:
        names, _ = enter(chain)
        zone, made = g.viewer.zone, list(payment_rows(kinward, chain, names))
        payments = [
            (
                *(it.at.astimezone(zone), row.payee, row.account, it.effect.number, row.state),
                Money(it.paise),
                Money(it.paise * (it.state in ("paid", "reported"))),
                Money(it.paise * (it.state in ("sending", "offered"))),
                *(row.basis, row.authority, row.why, it.utr, it.id),
            )
            for row in made
            for it in (row.payment,)
        ]
        funds = [
            (row.at.astimezone(zone), row.what, row.who, row.state, Money(row.adds), row.note)
            for row in funding_rows(kinward, chain, names)
        ]
        funds += [
            (it.at.astimezone(zone), "Payout", row.payee, row.state, Money(-it.paise), it.utr or "")
            for row in made
            if (it := row.payment).counts and it.effect.rail == "payout"
        ]
        bills = [
            (each["name"], *map(Money, (each["demand"].share, *each["paid"], each["owed"])))
            for each in _bills(names)
        ]
        shares = ("Family's share", "Paid", "Reported paid", "At the counter", "In flight", "Owed")
        return spreadsheets.download(
            "kinward-statement",
            Sheet("Payments", _PAYMENTS, payments),
            Sheet("Bills", ("Bill", *shares), bills),
            Sheet(
                "Funds",
                ("When", "What", "Who", "State", "Change", "Note"),
                sorted(funds, key=lambda row: row[0]),
            ),
        )
