mod failing;
mod keeping;
