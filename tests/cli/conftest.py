from tests.campaign.conftest import home

__all__ = ["home"]
