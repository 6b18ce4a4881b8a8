variable "host" {
  type = number
}

resource "terraform_data" "address" {
  input = "10.0.0.${var.host}"
}

# Joining the cluster polls for the record, which no engine can see.
resource "terraform_data" "member" {
  input = terraform_data.address.output

  provisioner "local-exec" {
    command = "for i in $(seq 100); do [ -e record.published ] && exit 0; sleep 0.1; done; exit 1"
  }
}

output "address" {
  value = terraform_data.address.output
}
