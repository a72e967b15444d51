from tests.exchange.conftest import home

__all__ = ["home"]
