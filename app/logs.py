"""Logs: a JSON object a line on standard error, with no message text, phone number or secret.

Our own lines carry ids only. Exceptions and other libraries' lines can quote anything, so of
those we keep where they came from and not what they say.
"""

import logging
import os
import sys
import threading
import traceback
from pathlib import Path

import structlog
from structlog.typing import EventDict, Processor, WrappedLogger


def _without_exception_text(logger: WrappedLogger, method: str, line: EventDict) -> EventDict:
    info = line.pop("exc_info", None)
    error = sys.exception() if info is True else info[1] if info else None
    if error:
        frames = traceback.extract_tb(error.__traceback__)
        line["error"] = type(error).__name__
        line["trace"] = [f"{Path(f.filename).name}:{f.lineno} {f.name}" for f in frames[-8:]]
    return line


def _without_foreign_text(logger: WrappedLogger, method: str, line: EventDict) -> EventDict:
    record: logging.LogRecord = line["_record"]
    line["event"] = f"{record.name} {record.module}:{record.lineno}"
    return line


def configure() -> None:
    shared: list[Processor] = [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        _without_exception_text,
    ]
    structlog.configure(
        processors=[*shared, structlog.processors.JSONRenderer()],
        logger_factory=lambda *_: structlog.WriteLogger(sys.stderr),
    )
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=[_without_foreign_text, *shared],
            processor=structlog.processors.JSONRenderer(),
        )
    )
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)


def take_over() -> None:
    """For a process of the service: also whatever Python or gRPC would print by itself."""
    configure()
    sys.excepthook = lambda _, error, __: _uncaught(error)
    sys.unraisablehook = lambda raised: _uncaught(raised.exc_value)
    threading.excepthook = lambda raised: _uncaught(raised.exc_value)
    logging.captureWarnings(True)
    logging.raiseExceptions = False
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")


def _uncaught(error: BaseException | None) -> None:
    structlog.get_logger().error("uncaught", exc_info=(type(error), error, None))
