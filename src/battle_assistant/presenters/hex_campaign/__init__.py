"""The screens of the hex campaign, which two players share."""
