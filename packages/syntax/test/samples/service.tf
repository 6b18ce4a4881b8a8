# A service, written to use every construct.
variable "names" {
  type    = map(object({ port = optional(number, 80) })) // by team
  default = { "équipe" = {}, 名前 = { port = 8e3 } }
}

locals {
  /* Derived
     values. */
  ports  = [for name, team in var.names : team.port + 1 if team.port >= 0 && !false]
  groups = { for name, team in var.names : team.port => upper(name)... }
  first  = server.web[*].disks[0].id
  legacy = server.web.*.disks.0
  merged = provider::tools::merge([{ (local.key) : -1.5 }, null]...)
  label  = "a\t\"${local.first}\" $${raw} %{if local.on~} on %{else}off%{endif}"
  size = (
    local.on
    ? 2 * (3 % 2)
    : 0
  )
}

resource "server" "web" {
  script = <<-EOT
    #!/bin/sh
    %{for index, port in local.ports~}
      listen ${port} \
    %{endfor~}
  EOT

  lifecycle { ignore_changes = [tags["a"]] }
  timeouts {}
}
