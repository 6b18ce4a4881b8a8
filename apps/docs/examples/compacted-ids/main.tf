resource "sim_thing" "group" {
  name = "clients"
}

locals {
  # The id is not known yet, but compact is sure to keep it.
  groups = compact([sim_thing.group.id, "", "office"])
}

resource "sim_thing" "rule" {
  count = length(local.groups)
  name  = "rule-${count.index}"
  input = local.groups[count.index]
}
