# A new object's id is never empty, so compact keeps it and the count is 2. The peers refuse this count.

resource "terraform_data" "group" {}

locals {
  groups = compact([terraform_data.group.id, "", "office"])
}

resource "terraform_data" "rule" {
  count = length(local.groups)
  input = local.groups[count.index]
}
