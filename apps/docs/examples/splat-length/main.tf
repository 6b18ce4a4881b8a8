resource "sim_network" "subnet" {
  count = 3
  name  = "subnet-${count.index}"
  tags  = { seconds = 5 + 10 * count.index }
}

locals {
  subnet_ids = compact(sim_network.subnet[*].id)
}

resource "sim_server" "app" {
  count      = length(local.subnet_ids)
  name       = "app-${count.index}"
  network_id = local.subnet_ids[count.index]
}

# Each waits for its own subnet alone.
resource "sim_thing" "gateway" {
  count = 3
  name  = "gateway-${count.index}"
  input = sim_network.subnet[count.index].id
  tags  = { seconds = 45 - 15 * count.index }
}
