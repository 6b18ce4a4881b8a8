import type { Clients } from "./clients.ts";

/** The peers' DynamoDB table. An item has the key `LockID`, and either a lock's `Info` or a state's `Digest`. */
export class LockTable {
  readonly #clients: Clients;
  readonly #name: string;

  constructor(clients: Clients, name: string) {
    this.#clients = clients;
    this.#name = name;
  }

  async get(id: string, field: "Info" | "Digest"): Promise<string | undefined> {
    const { sdk, dynamodb } = this.#clients;
    const request = { TableName: this.#name, Key: { LockID: { S: id } }, ConsistentRead: true };
    return (await dynamodb.send(new sdk.GetItemCommand(request))).Item?.[field]?.S;
  }

  /** A lock is stored only if there is none. */
  async put(id: string, field: "Info" | "Digest", text: string): Promise<void> {
    const { sdk, dynamodb } = this.#clients;
    const ConditionExpression = field === "Info" ? "attribute_not_exists(LockID)" : undefined;
    const Item = { LockID: { S: id }, [field]: { S: text } };
    await dynamodb.send(new sdk.PutItemCommand({ TableName: this.#name, Item, ConditionExpression }));
  }

  /** With `info`, only the lock that has exactly that text is deleted. */
  async delete(id: string, info?: string): Promise<void> {
    const { sdk, dynamodb } = this.#clients;
    const condition = info && { ConditionExpression: "Info = :i", ExpressionAttributeValues: { ":i": { S: info } } };
    await dynamodb.send(new sdk.DeleteItemCommand({ TableName: this.#name, Key: { LockID: { S: id } }, ...condition }));
  }
}
