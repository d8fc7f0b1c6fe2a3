"""The Sage of Territories, Advanced Version. Rule numbers are those of docs/territories.md."""
