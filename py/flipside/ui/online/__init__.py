"""The screens of online play, and the games that the page follows behind them."""
