// Only ever imported on use. The command line bundles this file apart, with the libraries that it names.
export { createStorageManagement } from "@azure/arm-storage/api";
export { getProperties, listKeys } from "@azure/arm-storage/api/storageAccounts";
export { toHttpHeadersLike } from "@azure/core-http-compat";
export { createHttpHeaders, isRestError } from "@azure/core-rest-pipeline";
export { AzureCliCredential, ClientAssertionCredential, ClientCertificateCredential } from "@azure/identity";
export { ClientSecretCredential, ManagedIdentityCredential } from "@azure/identity";
export { CryptographyClient } from "@azure/keyvault-keys";
export { AnonymousCredential, BlockBlobClient, ContainerClient, StorageSharedKeyCredential } from "@azure/storage-blob";
