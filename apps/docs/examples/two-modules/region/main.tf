variable "name" {
  type = string
}

variable "leases" {
  type = string
}

resource "sim_thing" "pool" {
  name  = var.name
  input = var.leases
}

# The pool's output is known only after apply.
output "addresses" {
  value = split(" ", sim_thing.pool.output)
}
