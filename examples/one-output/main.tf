# The record reads one early output of each server, and each server needs the record to finish.
# The peers make the record wait for the whole of every server, so their apply times out.

module "server" {
  source = "./server"
  count  = 3
  host   = count.index + 1
}

resource "terraform_data" "record" {
  input = [for server in module.server : server.address]

  provisioner "local-exec" {
    command = "touch record.published"
  }

  provisioner "local-exec" {
    when    = destroy
    command = "rm -f record.published"
  }
}

output "addresses" {
  value = terraform_data.record.output
}
