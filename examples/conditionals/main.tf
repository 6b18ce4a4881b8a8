# The last step adds "zone" to each object. The peers unify the two branches' types, and silently drop it.

variable "zones" {
  type    = list(string)
  default = ["a", "b"]
}

locals {
  services = tolist([{ name = "api", ports = [80] }])

  placed = var.zones == null ? local.services : flatten([
    for service in local.services : [for zone in var.zones : merge(service, { zone = zone })]
  ])
}

output "placed" {
  value = local.placed
}
