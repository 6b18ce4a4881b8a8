// A bundler can keep this file apart, with only the part of the SDK that it names.
export { GetObjectCommand, S3Client, type S3ClientConfig } from "@aws-sdk/client-s3";
export { fromNodeProviderChain, fromTemporaryCredentials, fromWebToken } from "@aws-sdk/credential-providers";
export { loadSharedConfigFiles } from "@smithy/core/config";
