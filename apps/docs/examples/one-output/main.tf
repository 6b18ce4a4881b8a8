module "server" {
  source = "./server"
  count  = 3
  name   = "server-${count.index}"
}

# This reads one output of each module instance.
# Terraform makes it wait for everything in the module.
# Swale does not make it wait for the provisioners.
resource "sim_record" "cluster" {
  name  = "cluster.example"
  value = join(",", [for s in module.server : s.address])
}

output "addresses" {
  value = sim_record.cluster.value
}
