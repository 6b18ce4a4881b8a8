# Needs no provider binary, and so no "init": terraform_data is built in.

variable "names" {
  type    = set(string)
  default = ["world", "swale"]
}

resource "terraform_data" "greeting" {
  for_each = var.names
  input    = "Hello, ${each.key}!"
}

output "greetings" {
  value = [for greeting in terraform_data.greeting : greeting.output]
}
