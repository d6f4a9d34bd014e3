mod combinations;
mod totals;
