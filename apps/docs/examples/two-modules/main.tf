module "north" {
  source = "./region"
  name   = "north"
  leases = "10.1.0.4 10.1.0.5"
}

module "south" {
  source = "./region"
  name   = "south"
  leases = "10.2.0.4"
}

locals {
  addresses = concat(module.north.addresses, module.south.addresses)
}

resource "sim_record" "key" {
  count = length(local.addresses)
  name  = "key-${count.index}"
  value = local.addresses[count.index]
}
