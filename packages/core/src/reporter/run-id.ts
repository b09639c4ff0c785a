/** A run's id names its folder and stands in commands, so no other text may pass for one. */
export const RUN_ID = /^\d{8}T\d{9}Z-[0-9a-f]{6}$/;
