"""HTTP and WebSocket routes over the table service, as docs/http.md describes them."""
