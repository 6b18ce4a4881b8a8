# How many addresses a region has is known only once it is applied. The peers refuse this count.
# Swale defers the keys, and plans them in a second round of the same apply.

module "north" {
  source = "./region"
  leases = "10.1.0.4 10.1.0.5"
}

module "south" {
  source = "./region"
  leases = "10.2.0.4"
}

locals {
  addresses = concat(module.north.addresses, module.south.addresses)
}

resource "terraform_data" "key" {
  count = length(local.addresses)
  input = "key for ${local.addresses[count.index]}"
}

output "keys" {
  value = terraform_data.key[*].output
}
