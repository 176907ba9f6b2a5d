"""The views of the Document Clusters widget, and the work behind them."""
