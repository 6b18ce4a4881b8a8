# The ids are unknown until apply, but there are three of them, so the routes are planned in full.

resource "terraform_data" "subnet" {
  count = 3
}

locals {
  subnet_ids = compact(terraform_data.subnet[*].id)
}

resource "terraform_data" "route" {
  count = length(local.subnet_ids)
  input = local.subnet_ids[count.index]
}
