variable "name" {
  type = string
}

resource "sim_server" "host" {
  name = var.name
}

resource "sim_thing" "member" {
  name  = "${var.name}-member"
  input = sim_server.host.ip

  # Joining polls for the record, which no engine can see.
  provisioner "wait-for" {
    name = "cluster.example"
  }
}

output "address" {
  value = sim_server.host.ip
}
